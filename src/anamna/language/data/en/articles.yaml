# The titles of an article's sections.
summary: In short
causes: What causes it
diagnosis: How it is diagnosed
home: What you can do at home
prevention: How to prevent it
help: When to get help
sources: Read more
disclaimer: About this article
