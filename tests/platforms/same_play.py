"""same_play.py PLAYTHROUGHS OUTPUT: holds what a binding printed to the logs and hashes of the test SameLogs.

A binding prints a line for each playthrough: "played ", and a JSON object of `hash` and `log`.
"""
import json
import sys
from pathlib import Path

wanted = json.loads(Path(sys.argv[1]).read_bytes())
got = [json.loads(line[7:]) for line in Path(sys.argv[2]).read_bytes().split(b"\n") if line.startswith(b"played ")]
if len(got) != len(wanted) or len(got) < 150:
    sys.exit(f"{len(got)} of {len(wanted)} playthroughs were played.")
wrong = [f"{one['name']}: {key}" for one, own in zip(wanted, got) for key in ("log", "hash") if one[key] != own[key]]
if wrong:
    sys.exit("These differ:\n" + "\n".join(wrong))
print(f"{len(got)} playthroughs have the same logs and hashes.")
