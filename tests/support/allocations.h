// Counts allocations, in a test that links with counted_allocation.
#pragma once

extern int allocations;
