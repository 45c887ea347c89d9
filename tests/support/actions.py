"""A stand-in for GitHub that runs a workflow's own shell steps against a local bare repository.

Pages is modelled at its worst, from the source of actions/deploy-pages and its users' reports: a deployment is known
by the commit that started the run, and a second one of that commit reports success and changes nothing.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from tempfile import TemporaryDirectory

import yaml

from support.desk import REPOSITORY, snapshot

WORKFLOW = ".github/workflows/publish.yml"

_GIT = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
_PYTHON = shlex.quote(sys.executable)
# The real commands, told the simulated time. pip and gh are only noted down.
_BROADSHEET = '[ "$1" = send ] || set -- "$@" --now "$SIMULATED_TIME"; exec {} "$@"'
_PROGRAMS = {
    "python": f'[ "$2" = pip ] || exec {_PYTHON} "$@"; echo "$(git describe --tags): $*" > "$RUNNER_TEMP/installed"',
    "date": f'exec {shutil.which("date")} --date "$SIMULATED_TIME" "$@"',
    "gh": 'test -n "$GH_TOKEN" && echo "$*" > "$RUNNER_TEMP/gh"',
}
_INHERITED = ("XDG_CACHE_HOME", "PYTHONPYCACHEPREFIX", "HF_HUB_OFFLINE")
_JOB_KEYS = {"needs", "if", "runs-on", "timeout-minutes", "concurrency", "permissions", "environment", "env", "outputs"}
_TOKEN = re.compile(r"'[^']*'|always\(\)|[a-z][\w.-]*|&&|\|\||!(?!=)")
_OPERATORS = {"&&": " and ", "||": " or ", "!": " not ", "always()": "True"}
_parsed = cache(yaml.safe_load)


def git(folder, *args):
    command = ["git", "-C", folder, "-c", "user.name=Editor", "-c", "user.email=editor@example.org", *args]
    environment = {"PATH": os.environ["PATH"], **_GIT}
    return subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


@contextmanager
def warm_broadsheet():
    """Gives a shell command that does what `broadsheet` does, in a fork of a process that has loaded it already."""
    tests = REPOSITORY / "tests"
    # Not under pytest's folder, whose path can be too long for a socket.
    with TemporaryDirectory() as folder:
        address, pipes = f"{folder}/socket", {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([sys.executable, "-m", "support.warm", address], cwd=tests, **pipes) as server:
            assert server.stdout.readline() == b"Listening\n"
            yield shlex.join([sys.executable, "-I", "-S", str(tests / "support/warm_client.py"), address])


class Host:
    """One repository and its Pages site. `source` is a Broadsheet repository whose tip is past the tag `v1`."""

    def __init__(self, root, broadsheet):
        self.root, self.origin, self.pages = root, root / "origin.git", root / "pages"
        self.base_url = "https://lab.example.org/paper"
        self.secrets, self.environment = {}, {"BROADSHEET_MIRROR": os.environ["BROADSHEET_MIRROR"]}
        self.deployments, self.caches = {}, {}
        self.runs = 0
        for folder in ("bin", "source"):
            (root / folder).mkdir(parents=True)
        self.use(broadsheet)
        for name, line in _PROGRAMS.items():
            self.install(name, line)
        git(root, "init", "--quiet", "--bare", "--initial-branch=main", self.origin)
        git(root / "source", "init", "--quiet")
        for tag in ("v1", "v2"):
            git(root / "source", "commit", "--quiet", "--allow-empty", "--message", tag)
            git(root / "source", "tag", tag)
        self.source = f"git+{(root / 'source').as_uri()}@v1"

    def install(self, name, line):
        (self.root / "bin" / name).write_text(f"#!/bin/sh\n{line}\n")
        (self.root / "bin" / name).chmod(0o755)

    def use(self, broadsheet):
        self.install("broadsheet", _BROADSHEET.format(broadsheet))

    def run(self, event, time, **options):
        return Run(self, event, time, **options).finish()

    def deploy(self, commit, artifact):
        site = snapshot(artifact)
        if commit not in self.deployments:
            shutil.rmtree(self.pages, ignore_errors=True)
            shutil.copytree(artifact, self.pages)
        assert self.deployments.setdefault(commit, site) == site, "two sites were deployed as one commit"


class Run:
    """One run of the workflow. It can stop part-way, so that another can overtake it."""

    def __init__(self, host, event, time, *, inputs=None, forced=False, commit=None, attempt=1):
        host.runs += 1
        self.host, self.event, self.time, self.temp = host, event, time, host.root / f"run-{host.runs}"
        self.summary, self.inputs = self.temp / "summary", inputs or {}
        self.temp.mkdir()
        self.failed_at, self.log, self.taken, self.started = None, "", [], None
        self.cached = {}
        self.commit = commit or git(host.origin, "rev-parse", "main")
        self._workflow = _parsed(git(host.origin, "show", f"{self.commit}:{WORKFLOW}"))
        assert event in self._workflow[True]  # YAML 1.1 reads the key `on` as true
        assert self.inputs.keys() <= self._workflow[True]["workflow_dispatch"]["inputs"].keys()
        github = {"event_name": event, "ref": "refs/heads/main", "ref_name": "main", "sha": self.commit}
        github |= {"run_attempt": str(attempt), "run_id": str(host.runs), "workflow": self._workflow["name"]}
        self._context = {"github.event.forced": forced, "github.token": "token", "runner.temp": str(self.temp)}
        for prefix, values in (("github", github), ("inputs", self.inputs), ("secrets", host.secrets)):
            self._set(prefix, values)
        self._environment = {
            "PATH": f"{host.root / 'bin'}{os.pathsep}{os.environ['PATH']}",
            **{f"GITHUB_{name.upper()}": value for name, value in github.items()},
            **{f"GITHUB_{name.upper()}": str(self.temp / name) for name in ("output", "env")},
            "GITHUB_STEP_SUMMARY": str(self.summary),
            "RUNNER_TEMP": str(self.temp),
            "SIMULATED_TIME": time,
            # Real runs never commit in the same second. These can, and two empty commits would then be one.
            "GIT_COMMITTER_DATE": f"{1_800_000_000 + host.runs} +0000",
            **{name: os.environ[name] for name in _INHERITED if name in os.environ},
            **_GIT,
            **host.environment,
        }
        self._steps = self._due_steps()
        self._next = next(self._steps)

    def again(self, time):
        """ "Re-run all jobs", which keeps the run's commit and inputs."""
        return self.host.run(self.event, time, inputs=self.inputs, commit=self.commit, attempt=2)

    def finish(self, stop_before=None, fail_at=None):
        """Take the remaining steps, then those of the run that this one starts. Both options are parts of a name."""
        while step := self._next:
            name = step.get("name") or step["uses"]
            if stop_before and stop_before in name:
                return self
            assert step.keys() <= {"id", "name", "if", "uses", "with", "run", "env"}, "the stand-in would ignore a key"
            self.taken.append(name)
            if (fail_at and fail_at in name) or (self._act(step) if "uses" in step else self._shell(step)):
                self.failed_at = self.failed_at or name
            self._next = next(self._steps, None)
        if not self.failed_at:
            self.host.caches |= self.cached
        if not self.started and (self.temp / "gh").exists():
            command = re.fullmatch(r"workflow run Publish --ref main --raw-field (\w+)=(.*)\n", self._taken_file("gh"))
            self.started = Run(self.host, "workflow_dispatch", self.time, inputs={command[1]: command[2]})
        if self.started:
            self.failed_at = self.started.finish(stop_before, fail_at).failed_at or self.failed_at
            self.log += self.started.log
        return self

    def _due_steps(self):
        for name, job in self._workflow["jobs"].items():
            assert job.keys() - {"steps"} <= _JOB_KEYS, "the stand-in would ignore a key"
            if self.failed_at or not self._value(job.get("if", "always()")):
                return
            self.workspace, self._job, self._env = self.temp / name, job, {}
            self._add_env(self._expanded(self._workflow["env"] | job.get("env", {})))
            for step in job["steps"]:
                condition = step.get("if", "")
                if (not self.failed_at or "always()" in condition) and self._value(condition or "always()"):
                    yield step
            self._set(f"needs.{name}.outputs", self._expanded(job.get("outputs", {})))

    def _set(self, prefix, values):
        self._context |= {f"{prefix}.{name}": value for name, value in values.items()}

    def _add_env(self, values):
        self._env |= values
        self._set("env", values)

    def _value(self, expression):
        def python(token):
            return token[0] if token[0][0] == "'" else _OPERATORS.get(token[0], repr(self._context.get(token[0], "")))

        return eval(f"({_TOKEN.sub(python, expression)})")

    def _expanded(self, values):
        def text(match):
            return str(value).lower() if isinstance(value := self._value(match[1]), bool) else value

        return {key: re.sub(r"\$\{\{ (.+?) }}", text, value) for key, value in values.items()}

    def _taken_file(self, name):
        (self.temp / name).touch()
        text = (self.temp / name).read_text()
        (self.temp / name).unlink()
        return text

    def _shell(self, step):
        command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
        environment = self._environment | self._env | self._expanded(step.get("env", {}))
        result = subprocess.run(command, cwd=self.workspace, env=environment, capture_output=True, text=True)
        self.log += result.stdout + result.stderr
        outputs, variables = (dict(re.findall("(.+?)=(.*)", self._taken_file(name))) for name in ("output", "env"))
        self._set(f"steps.{step.get('id')}.outputs", outputs)
        self._add_env(variables)
        assert not (self.temp / "gh").exists() or self._job["permissions"]["actions"] == "write"
        return result.returncode

    def _act(self, step):
        inputs, outputs = self._expanded(step.get("with", {})), f"steps.{step.get('id')}.outputs"
        match step["uses"].partition("@")[0].removeprefix("actions/"):
            case "checkout":
                # Without `ref`, the action takes the commit that started the run.
                git(self.temp, "init", "--quiet", self.workspace)
                git(self.workspace, "remote", "add", "origin", self.host.origin.as_uri())
                git(self.workspace, "fetch", "--quiet", "--depth=1", "origin", inputs.get("ref", self.commit))
                if "sparse-checkout" in inputs:
                    git(self.workspace, "sparse-checkout", "set", "--cone", inputs["sparse-checkout"])
                git(self.workspace, "checkout", "--quiet", "-B", "main", "FETCH_HEAD")
                self._set(outputs, {"commit": git(self.workspace, "rev-parse", "HEAD")})
            case "cache":
                # The home folder's are shared by all runs here, so only the others are copied.
                keys = [key for key in self.host.caches if key.startswith(inputs["restore-keys"])]
                self.cached[inputs["key"]] = paths = inputs["path"].splitlines()
                for old, new in zip(self.host.caches[keys[-1]], paths, strict=True) if keys else ():
                    if not old.startswith("~") and os.path.isdir(old):  # noqa: PTH112
                        shutil.copytree(old, new)
            case "configure-pages":
                self._set(outputs, {"base_url": self.host.base_url})
            case "upload-pages-artifact":
                site = self.workspace / inputs["path"]
                shutil.copytree(site, self.temp / "artifact", ignore=shutil.ignore_patterns(".*"))
            case "deploy-pages":
                assert self._job["permissions"]["pages"] == self._job["permissions"]["id-token"] == "write"
                self.host.deploy(self.commit, self.temp / "artifact")
            case other:
                assert other == "setup-python"
