// Where something was typed.
#pragma once

// Both count from 1, and columns count characters. Line 0 is no place.
typedef struct {
    int line, column;
} TextPlace;
