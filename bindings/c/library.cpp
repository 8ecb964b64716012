// The functions of base.h.
#include <cstring>

#include "arguments.hpp"
#include "constants.hpp"

using namespace sameside;
using namespace sameside::c;

namespace {

/// Every number out of range becomes one that C++ does not know either.
Isa isa_of(std::int32_t isa) {
  return static_cast<Isa>(isa < 0 || isa > UINT8_MAX ? UINT8_MAX : isa);
}

std::int32_t store_isa(Arguments& in, const Result<Isa>& found, std::int32_t* isa) {
  if (!in.is_given(isa, "isa")) return in.status();
  if (!found) return in.report(found.error());
  *isa = static_cast<std::int32_t>(*found);
  return SAMESIDE_OK;
}

}  // namespace

const char* sameside_status_message(int32_t status) {
  static constexpr std::pair<int32_t, const char*> messages[] = {
      {SAMESIDE_OK, "no error"},
      {SAMESIDE_ERROR_SIZE_MISMATCH, "sizes differ where they must agree"},
      {SAMESIDE_ERROR_NULL_POINTER, "a required pointer is null"},
      {SAMESIDE_ERROR_OVERLAPPING_VIEWS, "an output overlaps an input or another output"},
      {SAMESIDE_ERROR_NON_FINITE, "a shape has a NaN or infinite vertex"},
      {SAMESIDE_ERROR_BAD_OFFSETS, "offsets do not describe the list that they cut"},
      {SAMESIDE_ERROR_INVALID_ARGUMENT, "a value is outside its range"},
      {SAMESIDE_ERROR_TOO_LARGE, "input is past a limit"},
      {SAMESIDE_ERROR_OUT_OF_MEMORY, "out of memory"},
      {SAMESIDE_ERROR_UNKNOWN_ISA, "not an instruction set"},
      {SAMESIDE_ERROR_UNAVAILABLE_ISA, "this CPU or build lacks the instruction set"},
      {SAMESIDE_ERROR_BAD_BYTES, "the bytes are not a whole saved shape"},
      {SAMESIDE_ERROR_NEWER_FORMAT, "a newer release saved the shape"},
      {SAMESIDE_ERROR_OPEN_MESH, "the mesh is not closed"},
      {SAMESIDE_ERROR_WRONG_TYPE, "a view, offsets or a shape has the wrong type"},
      {SAMESIDE_ERROR_WRONG_AXES, "a view has the wrong number of axes"},
      {SAMESIDE_ERROR_BAD_STRUCT,
       "a struct has a bad struct_size, or an unknown member that is set"},
  };
  for (const auto& [code, message] : messages) {
    if (code == status) return message;
  }
  return "unknown status";
}

const char* sameside_version(void) { return version(); }

int32_t sameside_init_struct(void* any_struct, uint64_t struct_size, sameside_error* error) {
  Arguments in(error);
  if (in.is_given(any_struct, "any_struct") && in.is_struct_size(struct_size, "struct_size")) {
    std::memset(any_struct, 0, static_cast<std::size_t>(struct_size));
    std::memcpy(any_struct, &struct_size, sizeof(struct_size));
  }
  return in.status();
}

int32_t sameside_available_threads(void) { return static_cast<int32_t>(available_threads()); }

const char* sameside_isa_name(int32_t isa) { return isa_name(isa_of(isa)); }

int32_t sameside_parse_isa(const char* name, int32_t* isa, sameside_error* error) {
  Arguments in(error);
  return in.is_given(name, "name") ? store_isa(in, parse_isa(name), isa) : in.status();
}

uint32_t sameside_available_isas(void) {
  uint32_t bits = 0;
  for (const Isa isa : available_isas()) bits |= 1U << static_cast<unsigned>(isa);
  return bits;
}

int32_t sameside_active_isa(int32_t* isa, sameside_error* error) {
  Arguments in(error);
  return store_isa(in, active_isa(), isa);
}

int32_t sameside_force_isa(int32_t isa, sameside_error* error) {
  return Arguments(error).report(force_isa(isa_of(isa)));
}
