/** A text column that holds the JSON of a `T`. */
export type Json<T> = string & { readonly json: T };

export const toJson = <T>(value: T) => JSON.stringify(value) as Json<T>;

export const fromJson = <T>(text: Json<T>): T => JSON.parse(text);
