//! `#[derive(Schema)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::punctuated::Punctuated;
use syn::{Attribute, Data, DataEnum, DataStruct, DeriveInput, Expr, Ident, Lit, Meta, Token, parenthesized};

/// Describes a struct of named fields that has a `Default`, or an enum of plain names.
///
/// Doc comments become tips. A field's `#[schema(…)]` takes `range(0, 1)`, `step = 0.1`, `unit = "m"`,
/// `label = "…"`, `group = "…"`, `choices("A", "B")`, `accepts(Texture)`, `when(kind, Point, Spot)` and `hidden`.
#[proc_macro_derive(Schema, attributes(schema))]
pub fn derive_schema(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let input = syn::parse_macro_input!(input as DeriveInput);
    let output = match &input.data {
        Data::Struct(data) => describe_struct(&input, data),
        Data::Enum(data) => Ok(describe_enum(&input.ident, data)),
        Data::Union(_) => Err(syn::Error::new_spanned(&input.ident, "a union has no schema")),
    };
    let output = output.unwrap_or_else(syn::Error::into_compile_error);
    quote! {
        const _: () = {
            use ::diorama_schema::{Described, Field, Kind, Record, Reflect, Schema, Value};
            use ::std::sync::{Arc, LazyLock};
            #output
        };
    }
    .into()
}

fn describe_enum(name: &Ident, data: &DataEnum) -> TokenStream {
    let variants: Vec<_> = data.variants.iter().map(|variant| &variant.ident).collect();
    quote! {
        impl Reflect for #name {
            fn kind() -> Kind {
                Kind::Choice(vec![#(stringify!(#variants).into()),*])
            }

            fn to_value(&self) -> Value {
                Value::Choice(match self { #(Self::#variants => stringify!(#variants)),* }.into())
            }

            fn from_value(value: &Value) -> Option<Self> {
                let Value::Choice(choice) = value else { return None };
                match choice.as_str() {
                    #(stringify!(#variants) => Some(Self::#variants),)*
                    _ => None,
                }
            }
        }
    }
}

fn describe_struct(input: &DeriveInput, data: &DataStruct) -> syn::Result<TokenStream> {
    let name = &input.ident;
    let tip = doc_text(&input.attrs);
    let names: Vec<_> = data.fields.iter().map(|field| &field.ident).collect();
    let fields = data.fields.iter().map(describe_field).collect::<syn::Result<Vec<_>>>()?;
    Ok(quote! {
        impl Described for #name {
            const NAME: &'static str = stringify!(#name);

            fn schema() -> &'static Arc<Schema> {
                static SCHEMA: LazyLock<Arc<Schema>> = LazyLock::new(|| {
                    let default = #name::default();
                    Arc::new(Schema { name: #name::NAME.into(), tip: #tip.into(), fields: vec![#(#fields),*] })
                });
                &SCHEMA
            }

            fn to_record(&self) -> Record {
                let (default, mut record) = (Self::default(), Record::default());
                #(if self.#names != default.#names {
                    record.insert(stringify!(#names), self.#names.to_value());
                })*
                record
            }

            fn from_record(record: &Record) -> Self {
                let mut this = Self::default();
                for (name, value) in record.iter() {
                    match name.as_str() {
                        #(stringify!(#names) => if let Some(value) = Reflect::from_value(value) {
                            this.#names = value;
                        })*
                        _ => {}
                    }
                }
                this
            }
        }

        impl Reflect for #name {
            fn kind() -> Kind {
                Kind::Record(Self::schema().clone())
            }

            fn to_value(&self) -> Value {
                Value::Record(self.to_record())
            }

            fn from_value(value: &Value) -> Option<Self> {
                value.as_record().map(Self::from_record)
            }
        }
    })
}

fn describe_field(field: &syn::Field) -> syn::Result<TokenStream> {
    let (name, field_type, tip) = (&field.ident, &field.ty, doc_text(&field.attrs));
    let mut hints = Vec::new();
    for attribute in field.attrs.iter().filter(|attribute| attribute.path().is_ident("schema")) {
        attribute.parse_nested_meta(|meta| {
            let key = meta.path.require_ident()?.clone();
            let mut arguments = Vec::new();
            if meta.input.peek(Token![=]) {
                arguments.push(meta.value()?.parse::<Expr>()?);
            } else if meta.input.peek(syn::token::Paren) {
                let list;
                parenthesized!(list in meta.input);
                arguments.extend(Punctuated::<Expr, Token![,]>::parse_terminated(&list)?);
            }
            let value = match (key.to_string().as_str(), &arguments[..]) {
                ("range", [low, high]) => quote!(Some((f64::from(#low) as f32, f64::from(#high) as f32))),
                ("step", [step]) => quote!(Some(f64::from(#step) as f32)),
                ("unit" | "label" | "group", [text]) => quote!(#text.into()),
                ("choices", labels) => quote!(vec![#(#labels.into()),*]),
                ("accepts", kinds) => quote!(vec![#(::diorama_schema::AssetKind::#kinds),*]),
                ("when", [other, choices @ ..]) => {
                    quote!(Some((stringify!(#other).into(), vec![#(stringify!(#choices).into()),*])))
                }
                ("hidden", []) => quote!(true),
                _ => return Err(meta.error("not a schema hint, or the wrong number of arguments")),
            };
            hints.push(quote!(#key: #value));
            Ok(())
        })?;
    }
    Ok(quote! {
        Field {
            tip: #tip.into(),
            #(#hints,)*
            ..Field::new(stringify!(#name), <#field_type as Reflect>::kind(), default.#name.to_value())
        }
    })
}

fn doc_text(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) if pair.path.is_ident("doc") => match &pair.value {
            Expr::Lit(syn::ExprLit { lit: Lit::Str(line), .. }) => Some(line.value().trim().to_owned()),
            _ => None,
        },
        _ => None,
    });
    lines.collect::<Vec<_>>().join(" ")
}
