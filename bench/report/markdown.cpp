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

std::string percent(double share) { return std::to_string(std::lround(share * 100)) + "%"; }

Line line_of(const RowResult& row, const Measurement& measurement) {
  const Label& label = measurement.label;
  Line line{{"contender", label.name},
            {"isa", label.isa ? isa_name(*label.isa) : ""},
            {"threads", std::to_string(label.threads)},
            {"ms", rounded(measurement.timing.median() * 1e3)},
            {"ns / " + row.unit, rounded(row.nanoseconds_per_unit(measurement))},
            {"+-", percent(measurement.timing.spread())},
            {"time / floor", rounded_or_blank(row.times_floor(measurement))}};
  for (const std::string& peer : row.peers()) {
    const bool is_own = label.role == Role::sameside;
    line.push_back({peer + " / time", is_own ? rounded(*row.speedup(measurement, peer)) : ""});
  }
  line.push_back({"bytes", label.bytes ? grouped(*label.bytes) : ""});
  line.push_back({"bytes / " + row.unit, rounded_or_blank(row.bytes_per_unit(measurement))});
  line.push_back(
      {"differ", measurement.differences ? grouped(measurement.differences->count) : ""});
  return line;
}

std::string limit_of(const Target& target) {
  return (target.is_upper_limit ? "at most " : "at least ") + shortest(target.limit);
}

Line line_of(const Verdict& verdict) {
  return {{"row", verdict.row},
          {"quantity", verdict.target.quantity},
          {"target", limit_of(verdict.target)},
          {"measured", rounded_or_blank(verdict.measured)},
          {"outcome", verdict.outcome()}};
}

Line summary_line(const RowResult& row, const Measurement& measurement, const Verdict& verdict) {
  const Label& label = measurement.label;
  const Target& target = verdict.target;
  const bool is_judged = label.isa == available_isas().back() && label.threads == 1;
  return {{"row", row.name.substr(row.name.find('/') + 1)},
          {"isa", isa_name(*label.isa)},
          {"threads", label.threads == 1 ? "" : std::to_string(label.threads)},
          {"hits", row.hit_share ? percent(*row.hit_share) : ""},
          {"ns each", rounded(row.nanoseconds_per_unit(measurement))},
          {"textbook / time", rounded_or_blank(row.speedup(measurement, textbook_name))},
          {target.quantity, rounded_or_blank(target.measure(row, measurement))},
          {limit_of(target), is_judged ? verdict.outcome() : ""}};
}

/// Titles and lines, in the order of first use.
using Tables = std::vector<std::pair<std::string, std::vector<Line>>>;

std::vector<Line>& table_named(Tables& tables, const std::string& title) {
  for (auto& [name, lines] : tables) {
    if (name == title) return lines;
  }
  return tables.emplace_back(title, std::vector<Line>{}).second;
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
  out << '\n' << std::flush;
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

void print_targets(std::ostream& out, const Report& report, const Settings& settings) {
  Tables tables;
  for (const Verdict& verdict : report.verdicts) {
    const auto row = std::ranges::find(report.rows, verdict.row, &RowResult::name);
    if (row == report.rows.end() || row->summary.empty() || row->skipped) {
      const std::string widest = isa_name(available_isas().back());
      table_named(tables, "Targets: " + widest + " and one thread, unless stated")
          .push_back(line_of(verdict));
      continue;
    }
    for (const Measurement& measurement : row->measurements) {
      if (measurement.label.role != Role::sameside) continue;
      table_named(tables, row->summary).push_back(summary_line(*row, measurement, verdict));
    }
  }
  for (const auto& [title, lines] : tables) {
    out << "### " << title << "\n\n";
    print_table(out, lines);
  }
  if (!tables.empty() && settings.batch_size() < standard_count) {
    out << "Only a guide: the targets are set for " << grouped(standard_count)
        << " points, and this run had " << grouped(settings.batch_size()) << ".\n";
  }
}

}  // namespace sameside::bench
