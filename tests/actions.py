"""A stand-in for GitHub that runs a workflow's own shell steps against a local bare repository."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import yaml

WORKFLOW = ".github/workflows/publish.yml"

_GIT = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
# The real command, told the simulated time. pip is only noted down: the tests already have the package.
_PROGRAMS = {
    "broadsheet": f'exec {shlex.quote(sys.executable)} -m generator "$@" --now "$SIMULATED_TIME"',
    "python": 'echo "$(git describe --tags): python $*" > "$RUNNER_TEMP/installed"',
}


def git(folder, *args):
    command = ["git", "-C", folder, "-c", "user.name=Editor", "-c", "user.email=editor@example.org", *args]
    environment = {"PATH": os.environ["PATH"], **_GIT}
    return subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


class Host:
    """One repository and its Pages site. `source` is a Broadsheet repository whose tip is past the tag `v1`."""

    def __init__(self, root):
        self.root, self.origin, self.pages = root, root / "origin.git", root / "pages"
        self.base_url = "https://lab.example.org/paper"
        self.secrets = {}
        self.runs = 0
        for folder in ("bin", "source"):
            (root / folder).mkdir(parents=True)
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

    def run(self, event, time):
        return Run(self, event, time).finish()


class Run:
    """One run of the workflow, on a fresh machine. It can stop part-way, so that another can overtake it."""

    def __init__(self, host, event, time):
        host.runs += 1
        self.host, self.temp = host, host.root / f"run-{host.runs}"
        self.workspace, self.summary = self.temp / "workspace", self.temp / "summary"
        self.temp.mkdir()
        self.failed_at, self.log = None, ""
        self._commit = git(host.origin, "rev-parse", "main")
        self._context = {
            "github.ref": "refs/heads/main",
            "secrets.MODEL_API_KEY": host.secrets.get("MODEL_API_KEY", ""),
        }
        self._environment = {
            "PATH": f"{host.root / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "GITHUB_EVENT_NAME": event,
            "GITHUB_REF": "refs/heads/main",
            "GITHUB_STEP_SUMMARY": str(self.summary),
            "RUNNER_TEMP": str(self.temp),
            "SIMULATED_TIME": time,
            **_GIT,
        }
        workflow = yaml.safe_load(git(host.origin, "show", f"main:{WORKFLOW}"))
        assert event in workflow[True]  # YAML 1.1 reads the key `on` as true
        assert workflow["jobs"]["deploy"]["needs"] == "build"
        self._steps = [step for job in workflow["jobs"].values() for step in job["steps"]]

    def finish(self, stop_before=None):
        """Take the remaining steps, or those before the one whose name or action holds `stop_before`."""
        while self._steps and not self.failed_at:
            name = self._steps[0].get("name") or self._steps[0]["uses"]
            if stop_before and stop_before in name:
                break
            step = self._steps.pop(0)
            assert step.keys() <= {"id", "name", "uses", "with", "run", "env"}, "the stand-in would ignore a key"
            if "uses" in step:
                self._act(step, self._expanded(step.get("with", {})))
            elif self._shell(step["run"], self._expanded(step.get("env", {}))):
                self.failed_at = name
        return self

    def _expanded(self, values):
        return {key: re.sub(r"\$\{\{ (.+?) }}", lambda m: self._context[m[1]], text) for key, text in values.items()}

    def _shell(self, script, variables):
        command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script]
        environment = self._environment | variables
        result = subprocess.run(command, cwd=self.workspace, env=environment, capture_output=True, text=True)
        self.log += result.stdout + result.stderr
        return result.returncode

    def _act(self, step, inputs):
        match step["uses"].partition("@")[0].removeprefix("actions/"):
            case "checkout":
                # Without `ref`, the action takes the commit that started the run.
                git(self.temp, "init", "--quiet", self.workspace)
                git(self.workspace, "remote", "add", "origin", self.host.origin.as_uri())
                git(self.workspace, "fetch", "--quiet", "--depth=1", "origin", inputs.get("ref", self._commit))
                git(self.workspace, "checkout", "--quiet", "-B", "main", "FETCH_HEAD")
            case "configure-pages":
                self._context[f"steps.{step['id']}.outputs.base_url"] = self.host.base_url
            case "upload-pages-artifact":
                site = self.workspace / inputs["path"]
                shutil.copytree(site, self.temp / "artifact", ignore=shutil.ignore_patterns(".*"))
            case "deploy-pages":
                shutil.rmtree(self.host.pages, ignore_errors=True)
                shutil.copytree(self.temp / "artifact", self.host.pages)
            case other:
                assert other == "setup-python"
