# Publishes the newspaper on GitHub Pages. Once, set Settings > Pages > Source to "GitHub Actions".
#
# Pages knows a deployment by the commit that started its run, and may ignore a second one with no error.
# So only a new commit's first run deploys. Any other run makes a commit, and starts a run for that.
name: Publish

on:
  workflow_dispatch:
    inputs:
      commit:
        description: Leave this empty. The workflow fills it in when it starts a run to deploy.
        required: false
  schedule:
    - cron: "17 2-23/3 * * *" # Only asks whether an edition is due. DAYS and HOUR, below, say when one is.
  push: # Only renders, so that scans pushed an hour apart can still share a story.
    branches: [main, master]

env:
  # In the time zone of broadsheet.yaml. The first scheduled run from that hour on composes the edition.
  DAYS: Mon Tue Wed Thu Fri Sat Sun
  HOUR: "5"
  GIT_AUTHOR_NAME: github-actions[bot]
  GIT_AUTHOR_EMAIL: 41898282+github-actions[bot]@users.noreply.github.com
  GIT_COMMITTER_NAME: github-actions[bot]
  GIT_COMMITTER_EMAIL: 41898282+github-actions[bot]@users.noreply.github.com

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  settings:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    outputs:
      due: ${{ steps.read.outputs.due }}
      sends: ${{ steps.read.outputs.sends }}
      key_env: ${{ steps.read.outputs.key_env }}
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }}
          sparse-checkout: .github

      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"

      - name: Read the settings
        id: read
        run: |
          python -m pip install --quiet "pyyaml==6.*"
          python - "$(date +%s)" >> "$GITHUB_OUTPUT" <<'PYTHON'
          import datetime, os, pathlib, re, sys, zoneinfo, yaml

          def setting(*keys):
              try:
                  value = yaml.load(pathlib.Path("broadsheet.yaml").read_bytes(), yaml.BaseLoader)
                  for key in keys:
                      value = value[key]
              except (OSError, yaml.YAMLError, KeyError, TypeError):
                  return ""  # The build explains a mistake.
              return "" if value in ("~", "null") else value

          zones = {name.lower(): name for name in zoneinfo.available_timezones()}
          zone = zones.get(str(setting("timezone")).lower().replace(" ", "_"), "UTC")
          now = datetime.datetime.fromtimestamp(int(sys.argv[1]), zoneinfo.ZoneInfo(zone))
          week = [now.date() - datetime.timedelta(days) for days in range(7)]
          days = [str(day) for day in week if f"{day:%a}".lower() in os.environ["DAYS"].lower()]
          if not days:
              sys.exit("DAYS in .github/workflows/publish.yml names no day. Write it like this: Mon Thu")
          done = pathlib.Path(".github/last-edition")
          if now.hour >= int(os.environ["HOUR"]) and days[0] > (done.read_text() if done.exists() else ""):
              print(f"due={now.date()}")
          print(f"sends={bool(setting('send'))}")
          print("key_env=" + (re.sub(r"\W", "", str(setting("model", "key_env"))) or "MODEL_API_KEY"))
          PYTHON

  publish:
    needs: settings
    if: github.event_name != 'schedule' || needs.settings.outputs.due != ''
    runs-on: ubuntu-latest
    timeout-minutes: 180
    concurrency:
      group: publish
      cancel-in-progress: false
    permissions:
      actions: write
      contents: write
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.base_url }}
    env:
      COMPOSE: ${{ github.event_name != 'push' && !inputs.commit }}
      KEY_ENV: ${{ needs.settings.outputs.key_env }}
    steps:
      - uses: actions/checkout@v7
        id: checkout
        with:
          # The branch's tip. The triggering commit may predate an edition that has been published since.
          ref: ${{ github.ref }}

      - name: Decide whether to deploy
        if: >-
          steps.checkout.outputs.commit == github.sha && github.run_attempt == '1'
          && (inputs.commit == github.sha || github.event_name == 'push' && !github.event.forced)
        run: echo DEPLOY=true >> "$GITHUB_ENV"

      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"

      - name: Install Broadsheet
        env:
          # A git URL at a pinned revision: git+https://HOST/OWNER/REPOSITORY@COMMIT
          BROADSHEET_SOURCE: ""
        run: |
          if [ -z "$BROADSHEET_SOURCE" ]; then
            echo "::error::Complete the BROADSHEET_SOURCE line in .github/workflows/publish.yml"
            exit 1
          fi
          # Through a clone, whose constraints.txt keeps the libraries from moving under a newspaper that runs alone.
          source=${BROADSHEET_SOURCE#git+}
          git clone --quiet "${source%@*}" "$RUNNER_TEMP/broadsheet"
          cd "$RUNNER_TEMP/broadsheet"
          git -c advice.detachedHead=false checkout "${source##*@}" --
          python -m pip install --quiet --constraint constraints.txt ".[send]"

      - id: pages
        uses: actions/configure-pages@v6

      # Only these folders are kept. The rest of Broadsheet's cache holds papers' text and a model's replies.
      - name: Keep the embedding between runs
        uses: actions/cache@v5
        if: env.COMPOSE == 'true'
        with:
          path: ~/.cache/broadsheet/meaning
          key: meaning-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: meaning-

      - name: Keep the site between runs
        uses: actions/cache@v5
        with:
          path: |
            ${{ runner.temp }}/site
            ~/.cache/broadsheet/builds
          key: site-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: site-

      # Even with nothing to follow, it looks for retractions.
      # Scans are pushed at once, so that a failed build does not have them paid for again.
      - name: Fetch papers
        if: env.COMPOSE == 'true'
        env:
          MODEL_API_KEY: ${{ secrets.MODEL_API_KEY }}
          OPENALEX_API_KEY: ${{ secrets.OPENALEX_API_KEY }}
        run: |
          export "$KEY_ENV=$MODEL_API_KEY"
          if timeout 2h broadsheet fetch 2>&1 | tee "$RUNNER_TEMP/report"; then
            rm -f .github/failed-fetches
          else
            date --utc +%FT%RZ >> .github/failed-fetches
            echo "FAILED_FETCHES=$(wc -l < .github/failed-fetches)" >> "$GITHUB_ENV"
            echo "::warning::Fetching stopped early, and the edition goes on without it. The fetch report says why."
          fi
          # Indented, a report is a code block, and no title in it can act as Markdown.
          { printf '## Fetch report\n\n'; sed 's/^/    /' "$RUNNER_TEMP/report"; } >> "$GITHUB_STEP_SUMMARY"
          # What a fetch that ran out of time was writing.
          find . -name '.*.part' -delete
          git add --all
          if ! git diff --cached --quiet; then
            git commit --quiet --message "Fetch papers"
            git push origin "HEAD:$GITHUB_REF"
          fi

      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
          MODEL_API_KEY: ${{ secrets.MODEL_API_KEY }}
        run: |
          export "$KEY_ENV=$MODEL_API_KEY"
          flags=(--base-url "$BASE_URL" --out "$RUNNER_TEMP/site")
          if [ "$COMPOSE" != true ]; then flags+=(--no-compose); fi
          status=0
          broadsheet build "${flags[@]}" 2>&1 | tee "$RUNNER_TEMP/report" || status=$?
          { printf '## Build report\n\n'; sed 's/^/    /' "$RUNNER_TEMP/report"; } >> "$GITHUB_STEP_SUMMARY"
          if grep -Eiq '^(warning|skipped):' "$RUNNER_TEMP/report"; then
            echo "::warning::The build report has a warning or a skipped scan."
          fi
          exit "$status"

      # Never rebase or force: two racing editions would merge cleanly and publish a paper twice.
      # A refused push fails this run, and the next run starts from the new tip.
      - name: Commit, push and start the run that deploys
        if: env.DEPLOY != 'true'
        env:
          DUE: ${{ needs.settings.outputs.due }}
          GH_TOKEN: ${{ github.token }}
        run: |
          # After a failed fetch the day is still due, so the next check tries again.
          if [ "$GITHUB_EVENT_NAME" = schedule ] && [ -z "$FAILED_FETCHES" ]; then
            echo "$DUE" > .github/last-edition
          fi
          git add --all
          if git diff --cached --quiet -- content; then subject="Publish again"; else subject="Compose an edition"; fi
          git commit --quiet --allow-empty --message "$subject"
          git push origin "HEAD:$GITHUB_REF"
          gh workflow run "$GITHUB_WORKFLOW" --ref "$GITHUB_REF_NAME" --raw-field "commit=$(git rev-parse HEAD)"

      # The run that deploys has been started, so this holds nothing back.
      - name: Fail if fetching keeps failing
        if: env.FAILED_FETCHES != ''
        run: |
          if [ "$FAILED_FETCHES" -ge 3 ]; then
            echo "::error::Fetching has failed $FAILED_FETCHES times in a row. The fetch report says why."
            exit 1
          fi

      - uses: actions/upload-pages-artifact@v5
        if: env.DEPLOY == 'true'
        with:
          path: ${{ runner.temp }}/site

      - uses: actions/deploy-pages@v5
        if: env.DEPLOY == 'true'

      - name: Send
        if: env.DEPLOY == 'true' && needs.settings.outputs.sends == 'True'
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
          # One line for each name in the `send` setting.
          DIGEST_URL: ${{ secrets.DIGEST_URL }}
        run: broadsheet send --base-url "$BASE_URL"

      # A record that is lost sends its stories again, so this one commit is rebased onto whatever was pushed meanwhile.
      - name: Record what was sent
        if: always() && env.DEPLOY == 'true' && needs.settings.outputs.sends == 'True'
        run: |
          if [ -z "$(git status --porcelain content/sent)" ]; then exit; fi
          git add content/sent
          git commit --quiet --message "Record what was sent"
          echo "content/sent/* merge=union" > "$RUNNER_TEMP/attributes"
          for pause in 0 2 10 30 60; do
            sleep "$pause"
            git fetch --quiet origin "$GITHUB_REF" || continue
            git -c core.attributesFile="$RUNNER_TEMP/attributes" rebase --quiet --autostash --onto FETCH_HEAD HEAD~1
            if git push origin "HEAD:$GITHUB_REF"; then exit; fi
          done
          echo "::error::The record could not be pushed, so the next run will send these stories again."
          exit 1
