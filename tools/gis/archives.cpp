// Compressed files and zip archives, through GDAL's virtual file systems.
#include <cpl_string.h>
#include <cpl_vsi.h>

#include "gis/dataset.hpp"

namespace sameside::gis {

std::vector<std::string> list_archive(const GdalFile& archive) {
  const std::unique_ptr<char*, decltype(&CSLDestroy)> list(
      SAMESIDE_GDAL(VSIReadDirRecursive)(archive.path.c_str()), SAMESIDE_GDAL(CSLDestroy));
  if (!list) throw formats::ReadError(archive.name, "the zip archive is damaged; is it cut short?");
  std::vector<std::string> members;
  for (char** member = list.get(); *member != nullptr; ++member) members.emplace_back(*member);
  return members;
}

formats::ByteInput open_stream(const GdalFile& file) {
  VSILFILE* const opened = SAMESIDE_GDAL(VSIFOpenL)(file.path.c_str(), "rb");
  if (opened == nullptr) throw formats::ReadError(file.name, "cannot unpack it; is it damaged?");
  const std::shared_ptr<VSILFILE> handle(opened, SAMESIDE_GDAL(VSIFCloseL));
  const auto produce = [handle, name = file.name](std::string& bytes) {
    constexpr std::size_t piece = std::size_t{1} << 16;
    const std::size_t before = bytes.size();
    bytes.resize(before + piece);
    SAMESIDE_GDAL(CPLErrorReset)();
    bytes.resize(before + SAMESIDE_GDAL(VSIFReadL)(&bytes[before], 1, piece, handle.get()));
    check_gdal(name);
    return bytes.size() > before;
  };
  return formats::ByteInput::from_stream(produce, file.name);
}

}  // namespace sameside::gis
