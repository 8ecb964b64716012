#include <cstdint>
#include <memory>
#include <vector>

#include "formats/bytes.hpp"
#include "formats/code_page.hpp"
#include "formats/read_error.hpp"
#include "formats/shapefile.hpp"
#include "formats/shapelib_session.hpp"
#include "formats/text.hpp"

namespace sameside::formats {
namespace {

constexpr std::size_t fixed_header_bytes = 32;
constexpr std::size_t language_driver_offset = 29;

void check_header(const ShapefilePart& dbf, std::size_t shape_count) {
  if (dbf.bytes.size() < fixed_header_bytes) throw ReadError(dbf.name, "the header is cut short");
  const std::uint64_t records = load<std::uint32_t>(&dbf.bytes[4], std::endian::little);
  const std::uint64_t header_bytes = load<std::uint16_t>(&dbf.bytes[8], std::endian::little);
  const std::uint64_t record_bytes = load<std::uint16_t>(&dbf.bytes[10], std::endian::little);
  if (header_bytes + records * record_bytes > dbf.bytes.size()) {
    throw ReadError(dbf.name, "the header states " + counted(records, "record", "records") +
                                  " of " + std::to_string(record_bytes) +
                                  " bytes, but the file has " + std::to_string(dbf.bytes.size()) +
                                  "; is it cut short?");
  }
  if (records != shape_count) {
    throw ReadError(dbf.name, "it has " + counted(records, "record", "records") +
                                  " where the .shp has " + std::to_string(shape_count) +
                                  "; do the two belong together?");
  }
}

struct Field {
  int index;
  char type;
  std::string name;
};

std::vector<Field> read_fields(DBFHandle table, CodePage& code_page) {
  std::vector<Field> fields;
  for (int index = 0; index < DBFGetFieldCount(table); ++index) {
    char name[XBASE_FLDNAME_LEN_READ + 1] = {};
    int width = 0;
    DBFGetFieldInfo(table, index, name, &width, nullptr);
    if (width == 0) continue;
    fields.push_back({index, DBFGetNativeFieldType(table, index), code_page.to_utf8(name)});
  }
  return fields;
}

/// Values are spelled as they would be in GeoJSON.
Property read_property(DBFHandle table, int record, const Field& field, CodePage& code_page) {
  if (DBFIsAttributeNULL(table, record, field.index) != 0) return {field.name, ""};
  std::string text = code_page.to_utf8(DBFReadStringAttribute(table, record, field.index));
  if (field.type == 'D' && text.find_first_not_of("0 *?.-/") == text.npos) return {field.name, ""};
  if (field.type == 'N' || field.type == 'F') {
    return {field.name, std::string(without_zero_decimals(text)), true};
  }
  if (field.type == 'L' && !text.empty()) {
    text = text.find_first_of("TtYy") == 0 ? "true" : "false";
  } else if (field.type == 'D' && text.size() == 8) {
    text.insert(6, 1, '-').insert(4, 1, '-');
  }
  return {field.name, std::move(text)};
}

}  // namespace

void add_dbf_properties(const ShapefileParts& parts, ShapeFile& file) {
  check_header(parts.dbf, file.shapes.size());
  ShapelibSession session({.dbf = parts.dbf.bytes});
  const std::unique_ptr<DBFInfo, decltype(&DBFClose)> table(
      DBFOpenLL(ShapelibSession::file_name, "rb", session.hooks()), DBFClose);
  if (!table) throw ReadError(parts.dbf.name, "the header's list of fields is damaged");

  CodePage code_page(parts.cpg.bytes,
                     static_cast<unsigned char>(parts.dbf.bytes[language_driver_offset]));
  const std::vector<Field> fields = read_fields(table.get(), code_page);
  std::size_t deleted = 0;
  int record = 0;
  for (Shape& shape : file.shapes) {
    if (DBFIsRecordDeleted(table.get(), record) != 0) {
      shape = {};
      ++deleted;
    } else {
      shape.properties.reserve(fields.size());
      for (const Field& field : fields) {
        shape.properties.push_back(read_property(table.get(), record, field, code_page));
      }
    }
    ++record;
  }
  if (deleted > 0) {
    file.warnings.push_back("skipped " + counted(deleted, "deleted record", "deleted records"));
  }
  code_page.add_warnings(file.warnings);
}

}  // namespace sameside::formats
