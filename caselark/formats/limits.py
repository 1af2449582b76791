"""How much is read at a time, and the sizes past which input is refused."""

MB = 1_000_000

BATCH_BYTES = 4 * MB
ONE_JOB_BYTES = 20 * MB  # of reports, below which one process is the quickest
JOB_MEMORY = 500 * MB  # what a process is allowed for, when their number is chosen
MOST_JOBS = 8  # one process reads and writes for all, and can keep no more busy
NARRATIVE_BYTES = 10 * MB
RECORD_BYTES = 16 * MB  # one row, line or XML report
PDF_BYTES = 200 * MB
TITLE_ROWS = 50  # rows above a table's header
NESTING = 100  # levels of XML elements or JSON values
ARCHIVE_NESTING = 2  # a zip of zips
EXPANSION = 200  # unpacked bytes for each packed byte; VAERS files reach about 10
EXPANSION_GRACE = 32 * MB  # a smaller file may be packed as tightly as it likes

SHEET_ROWS = 1_048_576  # Excel's own limits
SHEET_CELL_CHARACTERS = 32_767
