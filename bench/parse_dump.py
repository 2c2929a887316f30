"""Reads a tar file from standard input, and prints the CPU seconds that json.loads alone takes over its files."""
import json
import sys
import tarfile
import time


def main() -> None:
    seconds = 0.0
    with tarfile.open(fileobj=sys.stdin.buffer, mode="r|", bufsize=1 << 16) as tar:
        for member in tar:
            if member.name.endswith(".json") and (file := tar.extractfile(member)):
                text = file.read()
                start = time.thread_time()
                json.loads(text)
                seconds += time.thread_time() - start
    print(seconds)


if __name__ == "__main__":
    main()
