rules:
  unpinned-uses:
    config:
      policies:
        # The examples name refail by its major tag, as no file can hold the SHA of the commit that it is in.
        OWNER/refail/*: ref-pin
        '*': hash-pin
  dangerous-triggers:
    ignore:
      # `workflow_run` is dangerous when a job that can write runs a fork's code or trusts its artifacts. Here that
      # code runs only in the sandbox of a read-only job, and the job that writes reads nothing from the failed run
      # but what GitHub's API says of it.
      - reusable-workflow-run.yml
