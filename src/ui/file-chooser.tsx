import type { ComponentProps } from 'react';

type FileChooserProps = ComponentProps<'input'> & { onChoose(files: [File, ...File[]]): void };

/** A file input that hands over what was chosen and keeps none of it. */
export function FileChooser({ onChoose, ...input }: FileChooserProps) {
  return (
    <input
      {...input}
      type="file"
      onChange={({ target }) => {
        const [first, ...others] = target.files ?? [];
        if (first) onChoose([first, ...others]);
        // Otherwise choosing the same file again would be no change.
        target.value = '';
      }}
    />
  );
}
