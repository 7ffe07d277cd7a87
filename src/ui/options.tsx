type Item = string | number | { readonly id: string };

const valueIn = (item: Item) => (typeof item === 'object' ? item.id : item);

/** The options of a `select`. Each has its item's id as its value, or else the item itself. */
export const labeledOptions = <Each extends Item>(items: readonly Each[], labelOf: (item: Each) => string) =>
  items.map((item) => {
    const value = valueIn(item);
    return (
      <option key={value} value={value}>
        {labelOf(item)}
      </option>
    );
  });

export const namedOptions = (items: readonly { id: string; name: string }[]) =>
  labeledOptions(items, ({ name }) => name);
