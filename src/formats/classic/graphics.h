// The classic data's VGAGRAPH: chunks of pictures, fonts and demos, each packed with the Huffman
// code in VGADICT, and listed in VGAHEAD. Chunks have no types, and their numbers differ between
// versions, so a reader looks at the start of each and unpacks only those that it knows.
#pragma once
#include "core/bytes.h"
#include "formats/classic/files.h"

typedef struct HuffmanTree HuffmanTree;

// One chunk, being unpacked.
typedef struct {
    int number;
    uint32_t size; // unpacked, as the chunk claims; 0 if its bytes could not hold that much
    Reader in;     // its `overrun` is set once more has been asked for than there is
    const HuffmanTree *tree;
    unsigned bits; // those not yet used, under a marker bit
} GraphicsChunk;

uint8_t graphics_read_byte(GraphicsChunk *chunk);

// Whether the set has any of the three files.
bool graphics_may_exist(const ClassicFiles *files);

// Shows `visit` each chunk in order, until it fails. Its error gets the file's name and the chunk.
typedef bool GraphicsVisitor(void *context, GraphicsChunk *chunk, Error *error);
bool graphics_visit(const ClassicFiles *files, GraphicsVisitor *visit, void *context, Error *error);
