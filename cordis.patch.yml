- id: file-reference-local
  disabled: true

- insert:
    - id: file-reference-everything
      name: dsh-at-file-everything
