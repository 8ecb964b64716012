#include "gis/gdal.hpp"

namespace sameside::gis {
namespace {

[[noreturn]] void refuse(std::string_view name) {
  throw formats::ReadError(name,
                           "reading this needs GDAL, which was missing when the command was built; "
                           "on Debian, install libgdal-dev and build it again");
}

}  // namespace

std::vector<std::string> list_archive(const GdalFile& archive) { refuse(archive.name); }
formats::ByteInput open_stream(const GdalFile& file) { refuse(file.name); }
formats::ShapeFile read_layer(const GdalFile& file, const std::string& /*driver*/,
                              const LayerChoice& /*layer*/) {
  refuse(file.name);
}
LayerAsText open_layer(const GdalFile& file, const std::string& /*driver*/,
                       const LayerChoice& /*layer*/) {
  refuse(file.name);
}
std::size_t read_curves(formats::Source source, bool /*is_text*/, formats::Shape& /*shape*/) {
  refuse(source.name);
}

}  // namespace sameside::gis
