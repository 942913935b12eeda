export type Json = string | number | boolean | null | readonly Json[] | JsonObject

export interface JsonObject {
  readonly [key: string]: Json
}

export type Variables = Readonly<Record<string, string>>

export type DeepReadonly<T> = T extends string | number | boolean
  ? T
  : { readonly [Key in keyof T]: DeepReadonly<T[Key]> }
