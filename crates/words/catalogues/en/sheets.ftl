### Printed sheets, and exported files.
