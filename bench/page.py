"""The web page's size, and its solver against the native one."""

import gzip
import subprocess

from measure import ROOT, Setup, row


def run(_: Setup) -> None:
    subprocess.run([ROOT / "web/run", "build"], check=True)
    files = [path for path in (ROOT / "web/dist").rglob("*") if path.is_file()]
    size = sum(len(gzip.compress(path.read_bytes())) for path in files)
    row("The whole page, with gzip", f"{size / 1000:.0f} KB")
    command = ["npx", "playwright", "test", "bench/"]
    done = subprocess.run(command, cwd=ROOT / "web", check=True, capture_output=True, text=True)
    print("\n".join(line for line in done.stdout.splitlines() if line.startswith("|")))
