#pragma once

#if defined(_WIN32) && defined(SAMESIDE_SHARED_LIBRARY)
#if defined(SAMESIDE_BUILDING)
#define SAMESIDE_API __declspec(dllexport)
#else
#define SAMESIDE_API __declspec(dllimport)
#endif
#elif defined(SAMESIDE_SHARED_LIBRARY)
#define SAMESIDE_API __attribute__((visibility("default")))
#else
#define SAMESIDE_API
#endif
