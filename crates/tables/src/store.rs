//! Writes records exactly as they lie in memory, with zeros for padding.

pub trait Store: Sized {
    fn store_fields(&self, out: &mut Vec<u8>);

    fn store(&self, out: &mut Vec<u8>) {
        let start = out.len().next_multiple_of(align_of::<Self>());
        out.resize(start, 0);
        self.store_fields(out);
        out.resize(start + size_of::<Self>(), 0);
    }
}

macro_rules! store_integers {
    ($($integer:ty)*) => {$(
        impl Store for $integer {
            fn store_fields(&self, out: &mut Vec<u8>) {
                out.extend(self.to_le_bytes());
            }
        }
    )*};
}
store_integers!(u8 i8 u16 i16 u32 i32 u64 i64);

impl Store for bool {
    fn store_fields(&self, out: &mut Vec<u8>) {
        out.push(u8::from(*self));
    }
}

impl<T: Store, const N: usize> Store for [T; N] {
    fn store_fields(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|item| item.store(out));
    }
}

/// Declares structs that can lie in a blob.
macro_rules! records {
    ($($(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $type:ty,)* })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, bytemuck::CheckedBitPattern)]
        #[repr(C)]
        pub struct $name { $($(#[$field_meta])* pub $field: $type,)* }

        impl $crate::store::Store for $name {
            fn store_fields(&self, out: &mut Vec<u8>) {
                $(self.$field.store(out);)*
            }
        }
    )*};
}

/// Declares enums that can lie in a blob: a tag byte, then the variant's fields.
macro_rules! variants {
    ($($(#[$meta:meta])* pub enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident $({ $($field:ident: $type:ty),* })?,)*
    })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, bytemuck::CheckedBitPattern)]
        #[repr(u8)]
        pub enum $name { $($(#[$variant_meta])* $variant $({ $($field: $type),* })?,)* }

        impl $crate::store::Store for $name {
            fn store_fields(&self, out: &mut Vec<u8>) {
                enum Tag { $($variant,)* }
                match self {$(
                    Self::$variant $({ $($field),* })? => {
                        out.push(Tag::$variant as u8);
                        $($($field.store(out);)*)?
                    }
                )*}
            }
        }
    )*};
}
