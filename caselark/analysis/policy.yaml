# What the analyses take as given.

# The ages, in years, at which a new band starts.
age_bands: [1, 5, 12, 18, 30, 50, 65]
