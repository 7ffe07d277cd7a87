import { TextField } from '../../ui/field';

interface SearchBoxProps {
  readonly label: string;
  readonly value: string;
  onType(typed: string): void;
}

/** Narrows a list as staff type. Enter does not submit the screen around it, whose button is for something else. */
export function SearchBox({ onType, ...field }: SearchBoxProps) {
  return (
    <TextField
      {...field}
      name="search"
      type="search"
      autoComplete="off"
      maxLength={100}
      onChange={({ target }) => onType(target.value)}
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
    />
  );
}
