"""Installs each package outside the checkout, and uses it there."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support.nodes import ROOT
from support.oracle import BINARY

BUILD = Path(BINARY).resolve().parent
QUESTION = "setTimeout(() => console.log('timeout'));\nPromise.resolve().then(() => console.log('promise'));\n"
LINKED = "libc6 libstdc++6 libcli11-dev libfmt-dev nlohmann-json3-dev libdouble-conversion-dev libpcre2-dev"
LINKED += " libtommath-dev libutf8proc-dev libcmark-dev libgumbo-dev tree-sitter tree-sitter-javascript"


class Outside(unittest.TestCase):
    """Works in a temporary folder that holds question.js."""

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp(prefix="tickorder "))
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        (cls.folder / "question.js").write_text(QUESTION)

    @classmethod
    def call(cls, *command):
        environment = {**os.environ, "HOME": str(cls.folder)} if command[0] in ("fish", "zsh") else None
        result = subprocess.run(command, cwd=cls.folder, env=environment, capture_output=True, text=True)
        if result.returncode != 0:
            raise AssertionError(f"{command} exited with {result.returncode}:\n{result.stdout}{result.stderr}")
        return result.stdout

    def assert_explains(self, *command):
        self.assertRegex(self.call(*command, "question.js"), r"(?s)promise +2 +microtask queue.*timeout +1 +timers")

    def assert_has_notices(self, prefix):
        notices = (prefix / "share/doc/tickorder/NOTICES").read_text()
        for library in LINKED.split():
            self.assertIn(f"=\n{library}\n=", notices)
        self.assertIn("GNU LESSER GENERAL PUBLIC LICENSE", notices)


class Installed(Outside):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.prefix = cls.folder / "prefix"
        cls.call("cmake", "--install", BUILD, "--prefix", cls.prefix)

    def in_bash(self, line):
        script = 'source "$1"; COMP_WORDS=("${@:2}"); COMP_CWORD=$(($# - 2)); _tickorder; echo "${COMPREPLY[*]}"'
        completions = self.prefix / "share/bash-completion/completions/tickorder"
        return self.call("bash", "-c", script, "bash", completions, *line.split(" ")).split()

    def in_fish(self, line):
        completions = self.prefix / "share/fish/vendor_completions.d/tickorder.fish"
        offers = self.call("fish", "-c", "source $argv[1]; complete -C $argv[2]", completions, line)
        return [offer.split("\t")[0] for offer in offers.splitlines()]

    def in_zsh(self, line):
        """Zsh completes only in its line editor, so this types the line and a tab into one."""
        script = r"""
            zmodload zsh/zpty; zpty shell zsh -f -i
            zpty -w shell "fpath=(${(q)1} \$fpath); autoload compinit; compinit -u -D"
            zpty -w shell 'tickorder() { print -r -- "<""${@[-1]}"">" }'
            zpty -w shell "$2"$'\t'
            zpty -r shell screen '*<[-a-z]*>*'; print -r -- "${${screen##*<}%%>*}"
        """
        return self.call(
            "timeout", "60", "zsh", "-c", script, "zsh", self.prefix / "share/zsh/site-functions", line
        ).split()

    def test_the_program_explains_a_snippet(self):
        self.assert_explains(self.prefix / "bin/tickorder")
        self.assert_has_notices(self.prefix)

    def test_every_manifest_has_the_program_s_version(self):
        version = self.call(self.prefix / "bin/tickorder", "--version").split()[1]
        self.assertEqual(json.loads((ROOT / "package.json").read_text())["version"], version)
        self.assertIn(f"\n## {version}\n", (self.prefix / "share/doc/tickorder/CHANGELOG.md").read_text())

    def test_man_finds_both_pages(self):
        self.assertIn("EXIT STATUS", self.call("man", "-M", self.prefix / "share/man", "tickorder"))
        self.assertIn("microtasks", self.call("man", "-M", self.prefix / "share/man", "tickorder-rules"))

    def test_each_shell_completes(self):
        lines = {
            "tickorder ann": "annotate",
            "tickorder check --uni": "--unique",
            "tickorder --ji": "--jitter",
            "tickorder run --runtime br": "browser",
            "tickorder check --format j": "json",
            "tickorder check --answers que": "question.js",
            "tickorder trace que": "question.js",
            "tickorder rules returning-a-p": "returning-a-promise",
        }
        for complete in (self.in_bash, self.in_fish, self.in_zsh):
            for line, word in lines.items():
                with self.subTest(shell=complete.__name__, line=line):
                    self.assertEqual([offer.rstrip("=") for offer in complete(line)], [word])
        self.assertEqual(self.in_bash("tickorder run --uni") + self.in_fish("tickorder run --uni"), [])


class Packages(Outside):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", cls.folder)

    def package(self, pattern):
        (path,) = self.folder.glob(pattern)
        return path

    def test_the_debian_package(self):
        root = self.folder / "root"
        (root / "var/lib/dpkg/updates").mkdir(parents=True)
        options = [f"--root={root}", f"--log={root}/log", "--force-not-root", "--force-bad-path"]
        self.call("dpkg", *options, "--install", self.package("*.deb"))
        self.assert_explains(root / "usr/bin/tickorder")
        self.assert_has_notices(root / "usr")
        for path in ("zsh/vendor-completions/_tickorder", "man/man1/tickorder.1.gz", "doc/tickorder/copyright"):
            self.assertTrue((root / "usr/share" / path).is_file(), path)

    def test_the_tar_archive(self):
        archive = self.package("*.tar.gz")
        self.call("tar", "xf", archive)
        prefix = self.folder / archive.name.removesuffix(".tar.gz")
        self.assert_explains(prefix / "bin/tickorder")
        self.assert_has_notices(prefix)

    def test_the_npm_tarball(self):
        tarball = f"./{self.package('*.tgz').name}"
        options = ["--offline", "--cache", self.folder / "npm-cache"]
        self.assert_explains("npx", *options, "--yes", "--package", tarball, "tickorder")
        self.call("npm", "install", *options, "--no-audit", "--prefix", self.folder, tarball)
        self.assert_explains("npx", *options, "--no", "tickorder")
        self.assert_has_notices(self.folder / "node_modules/tickorder/dist")


@unittest.skipUnless(os.environ.get("TICKORDER_TEST_GIT_INSTALL"), "it builds the last commit from scratch")
class FromGit(Outside):
    def test_npm_builds_it(self):
        commit = self.call("git", "-C", ROOT, "rev-parse", "HEAD").strip()
        self.call("npm", "install", "--no-audit", "--prefix", self.folder, f"git+{ROOT.as_uri()}#{commit}")
        self.assert_explains("npx", "--offline", "--no", "tickorder")
        self.assert_has_notices(self.folder / "node_modules/tickorder/dist")
