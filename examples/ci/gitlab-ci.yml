# For a project's .gitlab-ci.yml: mails the report on each tag, and publishes the site on GitLab Pages.
# Replace OWNER and TAG with pulltally's account and release, and the mail addresses with yours.
# Under Settings > CI/CD > Variables, add GITLAB_TOKEN (a token with read_api), SMTP_URL and PULLTALLY_SMTP_PASSWORD.
# A protected variable reaches only the jobs of protected tags and branches.

.pulltally:
  image: debian:12
  variables:
    # With the whole history in the clone, commits and paths cost no requests.
    GIT_DEPTH: "0"
    XDG_DATA_HOME: $CI_PROJECT_DIR/.pulltally/data
  # The built program and the store. Both are made again if the cache is lost.
  cache:
    key: pulltally-TAG
    paths: [.pulltally/]
    when: always
  before_script:
    - apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
    - test -d .pulltally/source || git clone --depth 1 --branch TAG https://github.com/OWNER/pulltally.git .pulltally/source
    - make -C .pulltally/source deps
    - make -C .pulltally/source -j"$(nproc)" install

mail-report:
  extends: .pulltally
  stage: deploy
  rules:
    - if: $CI_COMMIT_TAG
  script:
    - pulltally report --release "$CI_COMMIT_TAG" -o report.pdf
    - >-
      pulltally mail --release "$CI_COMMIT_TAG" --if-new --smtp "$SMTP_URL"
      --from "Releases <bot@example.org>" --to dev@example.org --link "$CI_JOB_URL/artifacts/file/report.pdf"
  artifacts:
    paths: [report.pdf]

# Add a pipeline schedule to keep the queue and the present quarter fresh between tags.
pages:
  extends: .pulltally
  stage: deploy
  rules:
    - if: $CI_COMMIT_TAG
    - if: $CI_PIPELINE_SOURCE == "schedule"
  script:
    - pulltally site -o public/ --site-url "$CI_PAGES_URL/"
  artifacts:
    paths: [public]
