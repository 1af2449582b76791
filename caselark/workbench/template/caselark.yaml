# Your rules. They lie over the built-in ones, so this folder holds only what you change.
#
#   caselark rules check DIR                 find mistakes
#   caselark rules test DIR                  run the examples
#   caselark rules diff INPUT --rules DIR    see which reports your edits change
#   caselark classify INPUT --rules DIR      use them
#
# The version of the file format. Leave it as it is.
format: 2
