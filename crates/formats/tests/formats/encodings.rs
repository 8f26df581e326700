//! Files in the encodings that Excel and Notepad save.

use graphe_formats::{DecodeError, decode};

const TEXTS: [&str; 14] = [
    "nœud;€\n",
    "é;a\n",
    "Élève;Ami\r\nZoé;Léa\r\n",
    "De;À\nSète;Nîmes\n",
    "a,è\nè,b\n",
    "source,target\nKöln,München\nMünchen,Gießen\n",
    "from,to\nA Coruña,Cádiz\n",
    "from,to\nÅrhus,Tromsø\n",
    "from,to\nSão Paulo,Maceió\n",
    "Noël,Anaïs\nAnaïs,François\n",
    "x²+2×y",
    "a÷b",
    "« 0,1|1,2 »",
    "l’eau – l’air",
];

#[test]
fn every_encoding_gives_the_same_text() {
    for text in TEXTS {
        let marked = format!("\u{feff}{text}");
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        let saved: [Vec<u8>; 5] = [
            text.into(),
            marked.clone().into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            encoding_rs::WINDOWS_1252.encode(text).0.into(),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes).as_deref(), Ok(text), "{bytes:x?}");
        }
    }
}

#[test]
fn a_first_accent_may_come_late() {
    let bytes = [b"a,b\n".repeat(50_000), b"b,S\xe8te\n".to_vec()].concat();
    assert!(decode(&bytes).unwrap().ends_with("b,Sète\n"));
}

#[test]
fn what_is_not_text_is_refused() {
    assert_eq!(decode(b"PK\x03\x04\x14\0"), Err(DecodeError::Workbook));
    assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Err(DecodeError::Binary));
    assert_eq!(decode(b"0\0,\x001\0"), Err(DecodeError::Binary));
    assert_eq!(decode(b"\xff\xfe0\0,"), Err(DecodeError::Damaged));
    assert_eq!(decode(b"\xef\xbb\xbfS\xe8te"), Err(DecodeError::Damaged));
}
