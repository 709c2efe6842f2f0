// Owns a POSIX file descriptor. The class is in the layer below, which needs it too.
#pragma once

#include "robot/file_descriptor.hpp"
