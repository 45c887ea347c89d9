# Publishes the newspaper on GitHub Pages. Once, set Settings > Pages > Source to "GitHub Actions".
name: Publish

on:
  workflow_dispatch:
  schedule:
    - cron: "17 5 * * *" # UTC. Runs set for minute 0 are often late.
  push: # Only renders, so that scans pushed an hour apart can still share a story.
    branches: [main, master]

permissions: {}

concurrency:
  group: publish
  cancel-in-progress: false

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          # The branch's tip. The triggering commit may predate an edition that has been published since.
          ref: ${{ github.ref }}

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
          python -m pip install --quiet --constraint constraints.txt ".[model]"

      - id: pages
        uses: actions/configure-pages@v6

      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
          MODEL_API_KEY: ${{ secrets.MODEL_API_KEY }}
        run: |
          # The secret goes to whichever variable model.key_env names.
          key_env=$(sed -En 's/^[^#]*\bkey_env[^:]*:[^A-Z_#]*([A-Z0-9_]+).*/\1/p' broadsheet.yaml 2>/dev/null || true)
          if [ -n "$key_env" ]; then export "$key_env=$MODEL_API_KEY"; fi
          flags=(--base-url "$BASE_URL")
          if [ "$GITHUB_EVENT_NAME" = push ]; then flags+=(--no-compose); fi
          status=0
          broadsheet build "${flags[@]}" 2>&1 | tee "$RUNNER_TEMP/report" || status=$?
          # Indented, the report is a code block, and no title in it can act as Markdown.
          { printf '## Build report\n\n'; sed 's/^/    /' "$RUNNER_TEMP/report"; } >> "$GITHUB_STEP_SUMMARY"
          if grep -Eq '^(WARNING|skipped):' "$RUNNER_TEMP/report"; then
            echo "::warning::A scan was skipped or the model failed. The build report says which."
          fi
          exit "$status"

      # Push before deploying: subscribers must never get a story that the repository forgets.
      # Never rebase or force: two racing editions would merge cleanly and publish a paper twice.
      # A refused push fails this run, and the next run starts from the new tip.
      - name: Commit and push the edition
        run: |
          mkdir -p content
          git add --all content
          if ! git diff --cached --quiet; then
            git -c user.name="github-actions[bot]" \
              -c user.email="41898282+github-actions[bot]@users.noreply.github.com" \
              commit --message "Compose an edition"
            git push origin "HEAD:$GITHUB_REF"
          fi

      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  # Runs on quiet days too, which repairs a failed deployment.
  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
