#include "common/files/dot_file.h"

const struct sketch_reader dot_reader = {FORMAT_DOT, NULL};
