import stringWidth from 'string-width';

type Alignment = 'left' | 'right';

/** Lines of aligned columns, measured as a terminal shows them: 李 is two cells and an accent none. */
export function drawColumns(
  rows: readonly (readonly string[])[],
  alignments: readonly Alignment[] = [],
): string[] {
  const widths: number[] = [];
  for (const cells of rows) {
    for (const [column, cell] of cells.entries()) {
      widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
    }
  }
  const pad = (cell: string, column: number): string => {
    const padding = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
    return alignments[column] === 'right' ? padding + cell : cell + padding;
  };
  return rows.map((cells) => cells.map(pad).join('  ').trimEnd());
}
