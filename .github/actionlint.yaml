paths:
  .github/workflows/refail.yml:
    ignore:
      # GitHub added `cache-mode` after actionlint 1.7.12 was released.
      - unexpected key "cache-mode"
      # So too for the two properties by which a reusable workflow finds its own commit.
      - property "workflow_(repository|sha)" is not defined
