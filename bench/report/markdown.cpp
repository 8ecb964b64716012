#include <algorithm>
#include <cmath>
#include <ostream>

#include "harness/text.hpp"
#include "report/report.hpp"

namespace sameside::bench {
namespace {

struct Cell {
  std::string heading, text;
};
using Line = std::vector<Cell>;

/// The first column is aligned left and the rest right. A column with no text is left out.
void print_table(std::ostream& out, const std::vector<Line>& lines) {
  if (lines.empty()) return;
  std::vector<std::string> printed(lines.size() + 2, "|");
  for (std::size_t column = 0; column < lines[0].size(); ++column) {
    std::size_t width = 0;
    for (const Line& line : lines) width = std::max(width, line[column].text.size());
    if (width == 0) continue;
    width = std::max(width, lines[0][column].heading.size());
    const auto padded = [&](std::string text) {
      text.insert(column == 0 ? text.size() : 0, width - text.size(), ' ');
      return " " + text + " |";
    };
    printed[0] += padded(lines[0][column].heading);
    printed[1] += std::string(width + 1, '-') + (column == 0 ? "-|" : ":|");
    for (std::size_t i = 0; i < lines.size(); ++i) printed[i + 2] += padded(lines[i][column].text);
  }
  for (const std::string& line : printed) out << line << '\n';
  out << '\n';
}

std::string rounded_or_blank(std::optional<double> value) { return value ? rounded(*value) : ""; }

Line line_of(const RowResult& row, const Measurement& measurement) {
  const Label& label = measurement.label;
  Line line{{"contender", label.name},
            {"isa", label.isa ? isa_name(*label.isa) : ""},
            {"threads", std::to_string(label.threads)},
            {"ms", rounded(measurement.timing.median() * 1e3)},
            {"ns / " + row.unit, rounded(row.nanoseconds_per_unit(measurement))},
            {"+-", std::to_string(std::lround(measurement.timing.spread() * 100)) + "%"},
            {"time / floor", rounded_or_blank(row.times_floor(measurement))}};
  for (const std::string& peer : row.peers()) {
    const bool is_own = label.role == Role::sameside;
    line.push_back({peer + " / time", is_own ? rounded(*row.speedup(measurement, peer)) : ""});
  }
  const double bytes_each =
      static_cast<double>(label.bytes.value_or(0)) / static_cast<double>(row.size);
  line.push_back({"bytes", label.bytes ? grouped(*label.bytes) : ""});
  line.push_back({"bytes / " + row.unit, label.bytes ? rounded(bytes_each) : ""});
  line.push_back(
      {"differ", measurement.differences ? grouped(measurement.differences->count) : ""});
  return line;
}

std::vector<std::string> remarks_on(const RowResult& row) {
  std::vector<std::string> remarks = row.notes;
  for (const Measurement& measurement : row.measurements) {
    if (!measurement.differences) continue;
    const Label& label = measurement.label;
    std::string who = label.name;
    if (label.isa) who += std::string(", ") + isa_name(*label.isa);
    who += ": ";
    for (const std::string& example : measurement.differences->examples) {
      remarks.push_back(who + example);
    }
  }
  return remarks;
}

}  // namespace

void print_context(std::ostream& out, const Context& context) {
  for (const auto& [name, value] : context) out << "- " << name << ": " << value << '\n';
  out << std::endl;
}

void print_row(std::ostream& out, const RowResult& row) {
  out << "### " << row.name << ": " << (row.skipped ? "skipped, " + *row.skipped : row.description)
      << "\n\n";
  std::vector<Line> lines;
  lines.reserve(row.measurements.size());
  for (const Measurement& measurement : row.measurements) {
    lines.push_back(line_of(row, measurement));
  }
  print_table(out, lines);
  const std::vector<std::string> remarks = remarks_on(row);
  for (const std::string& remark : remarks) out << "- " << remark << '\n';
  out << (remarks.empty() ? "" : "\n") << std::flush;
}

void print_targets(std::ostream& out, const std::vector<Verdict>& verdicts,
                   const Settings& settings) {
  if (verdicts.empty()) return;
  out << "### Targets: " << isa_name(available_isas().back()) << ", one thread\n\n";
  std::vector<Line> lines;
  lines.reserve(verdicts.size());
  for (const Verdict& verdict : verdicts) {
    const Target& target = verdict.target;
    lines.push_back(
        {{"row", verdict.row},
         {"quantity", target.quantity},
         {"target", (target.is_upper_limit ? "at most " : "at least ") + shortest(target.limit)},
         {"measured", rounded_or_blank(verdict.measured)},
         {"outcome", verdict.outcome()}});
  }
  print_table(out, lines);
  if (settings.batch_size() < standard_count) {
    out << "Only a guide: the targets are set for " << grouped(standard_count)
        << " points, and this run had " << grouped(settings.batch_size()) << ".\n";
  }
}

}  // namespace sameside::bench
