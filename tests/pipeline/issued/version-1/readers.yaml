title: Old readers
sections:
  - {from: readers.jsonl}
