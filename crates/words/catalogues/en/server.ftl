### What the server answers.
