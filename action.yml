name: pulltally
description: Report on the pull requests of a release or a period, as a PDF and in the job summary
branding:
  icon: bar-chart-2
  color: blue

inputs:
  repos:
    description: The repositories, separated by spaces, commas or lines. Empty leaves them to the settings or --org
    default: ${{ github.repository }}
  release:
    description: The tag to report on and attach the PDF to. By default, the tag that started the run
    default: ${{ github.ref_type == 'tag' && github.ref_name || '' }}
  scope:
    description: Flags that choose another scope, such as "--quarter last"
    default: ''
  args:
    description: More flags for "pulltally report", quoted as in a shell and never expanded
    default: ''
  name:
    description: The files' name, without an extension. By default, the repository's name and the tag
    default: ''
  attach:
    description: Whether to attach the PDF to the release, if there is a tag
    default: 'true'
  summary:
    description: Whether to write the job summary
    default: 'true'
  cache-store:
    description: Whether to keep the store in the cache, so that the next run fetches only what changed
    default: 'true'
  token:
    description: The token that reads the repositories
    default: ${{ github.token }}
  api-url:
    description: The GraphQL endpoint
    default: ${{ github.graphql_url }}

outputs:
  pdf:
    description: The path of the PDF
    value: ${{ steps.report.outputs.pdf }}
  json:
    description: The path of the figures as JSON
    value: ${{ steps.report.outputs.json }}
  markdown:
    description: The path of the report as Markdown without images
    value: ${{ steps.report.outputs.markdown }}
  store:
    description: The path of the store, for --db in later steps
    value: ${{ steps.plan.outputs.store }}

runs:
  using: composite
  steps:
    - name: Check the inputs and name the caches
      id: plan
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action.sh" plan'
      env:
        INPUT_REPOS: ${{ inputs.repos }}
        INPUT_ATTACH: ${{ inputs.attach }}
        INPUT_SUMMARY: ${{ inputs.summary }}
        INPUT_CACHE_STORE: ${{ inputs.cache-store }}

    - name: Cache the program
      uses: actions/cache@v4
      with:
        path: ${{ steps.plan.outputs.prefix }}
        key: ${{ steps.plan.outputs.program-key }}

    - name: Install the program
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action.sh" install'

    - name: Restore the store
      if: steps.plan.outputs.cache-store == 'true'
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.plan.outputs.store }}*
        key: ${{ steps.plan.outputs.store-key }}
        restore-keys: ${{ steps.plan.outputs.store-key-prefix }}

    - name: Make the report
      id: report
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action.sh" report'
      env:
        INPUT_REPOS: ${{ inputs.repos }}
        INPUT_RELEASE: ${{ inputs.release }}
        INPUT_SCOPE: ${{ inputs.scope }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_NAME: ${{ inputs.name }}
        INPUT_SUMMARY: ${{ inputs.summary }}
        INPUT_API_URL: ${{ inputs.api-url }}
        STORE_PATH: ${{ steps.plan.outputs.store }}
        GH_TOKEN: ${{ inputs.token }}

    # Also after a failure, so that the next run carries on from there.
    - name: Save the store
      if: always() && steps.plan.outputs.cache-store == 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.plan.outputs.store }}*
        key: ${{ steps.plan.outputs.store-key }}

    - name: Attach the PDF to the release
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action.sh" attach'
      env:
        INPUT_RELEASE: ${{ inputs.release }}
        INPUT_ATTACH: ${{ inputs.attach }}
        PDF: ${{ steps.report.outputs.pdf }}
        GH_TOKEN: ${{ github.token }}
        GH_ENTERPRISE_TOKEN: ${{ github.token }}
