// The whole C++ API.
#pragma once

#include "sameside/isa.hpp"
#include "sameside/locate.hpp"
#include "sameside/orientation.hpp"
#include "sameside/point_buffer.hpp"
#include "sameside/points.hpp"
#include "sameside/polygon.hpp"
#include "sameside/result.hpp"
#include "sameside/rings.hpp"
#include "sameside/threads.hpp"
#include "sameside/version.hpp"
