"""Writes a man page for a program and for each of its commands, from their --help.

The first line of ENDING is the program's summary; the rest is roff that ends its own page.
"""

import argparse
import os
import re
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

ROW = re.compile(r"  (\S+(?: \S+)*?)(?:  +(\S.*))?")
OPTION_HEADING = re.compile(r".*Options:")


@dataclass
class Help:
    usage: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)
    options: list[tuple[str, str]] = field(default_factory=list)
    commands: list[tuple[str, str]] = field(default_factory=list)


def escape(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    return r"\&" + re.sub(r"`([^`]*)`", r"\\fB\1\\fR", text)


def read_help(command: list[str]) -> Help:
    output = subprocess.run([*command, "--help"], check=True, stdout=subprocess.PIPE, text=True,
                            stdin=subprocess.DEVNULL, env={**os.environ, "LC_ALL": "C"}).stdout
    usage, _, body = output.removeprefix("Usage:").partition("\n\n")
    found = Help([line.strip().replace("OPTION?", "OPTION...")
                  for line in usage.strip().splitlines()])
    has_options = "\n  --" in "\n" + body
    for line in body.splitlines():
        row = ROW.fullmatch(line)
        if row and row[1].startswith("-"):
            found.options.append((row[1], row[2] or ""))
        elif row and row[2] and not has_options:
            found.commands.append((row[1], row[2]))
        elif not OPTION_HEADING.fullmatch(line):
            found.text.append(line)
    return found


def paragraphs(lines: list[str]) -> list[str]:
    """Indented lines keep their shape."""
    roff: list[str] = []
    for paragraph in re.split(r"\n\n+", "\n".join(lines).strip("\n")):
        escaped = [escape(line) for line in paragraph.splitlines()]
        roff += [".PP", ".nf", *escaped, ".fi"] if "\n " in "\n" + paragraph else [".PP", *escaped]
    return roff[1:]


def table(title: str, rows: list[tuple[str, str]]) -> list[str]:
    roff = [f".SH {title}"] if rows else []
    for term, meaning in rows:
        roff += [".TP", rf"\fB{escape(term)}\fR", escape(meaning)]
    return roff


@dataclass
class Manual:
    program: Path
    directory: Path
    section: str
    version: str
    documents: str

    def write(self, words: list[str], summary: str, ending: list[str]) -> None:
        name = "-".join([self.program.name, *words])
        found = read_help([str(self.program), *words])
        commands = [(f"{name}-{word}({self.section})", text) for word, text in found.commands]
        roff = [f'.TH {name.upper()} {self.section} "" "vpmu {self.version}"', ".nh", ".ad l",
                ".SH NAME", rf"{name} \- {summary[0].lower()}{summary[1:]}",
                ".SH SYNOPSIS", "\n.br\n".join(map(escape, found.usage)),
                ".SH DESCRIPTION", *paragraphs(found.text),
                *table("COMMANDS", commands), *table("OPTIONS", found.options), *ending,
                ".SH SEE ALSO", *([r"\fBvpmu\fR(1)", ".PP"] if name != "vpmu" else []),
                "The manual starts at", escape(f"{self.documents}/README.md") + "."]
        (self.directory / f"{name}.{self.section}").write_text("\n".join(roff) + "\n")
        for word, text in found.commands:
            self.write([*words, word], text, [])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("ending", "program", "directory"):
        parser.add_argument(name, type=Path)
    parser.add_argument("version")
    parser.add_argument("documents", help="where README.md is installed")
    arguments = parser.parse_args()
    summary, *ending = arguments.ending.read_text().splitlines()

    shutil.rmtree(arguments.directory, ignore_errors=True)
    arguments.directory.mkdir()
    Manual(arguments.program.absolute(), arguments.directory, arguments.ending.suffix[1:],
           arguments.version, arguments.documents).write([], summary, ending)


if __name__ == "__main__":
    main()
