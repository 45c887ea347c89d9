"""The embedding, its cache, and the one measure of closeness between papers and phrases."""

import os

# Workers are forked later, which is safe only while the process has no other thread. Both are read on import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
