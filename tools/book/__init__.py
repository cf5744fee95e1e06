"""What builds the book: its tools, the lessons as WebAssembly, and the pages. docs/book.md describes it."""
