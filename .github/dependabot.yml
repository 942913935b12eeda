version: 2
updates:
  # An update to a library in "dependencies" also needs `npm run bundle`. CI fails until dist/ is rebuilt.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    # Most malicious releases are found and withdrawn within days. Security updates do not wait.
    cooldown:
      default-days: 7
    groups:
      bundled:
        dependency-type: production
        update-types: [minor, patch]
      development:
        dependency-type: development
        update-types: [minor, patch]

  - package-ecosystem: github-actions
    directories: [/, /examples/workflows]
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
    groups:
      actions:
        patterns: ['*']
