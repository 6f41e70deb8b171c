"""The wrap cover: back, spine and front on one sheet."""
