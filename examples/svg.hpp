// Just enough SVG for the examples. Positions are in the scene's units, with the second axis up;
// widths of lines and sizes of text are in pixels.
#pragma once

#include <algorithm>
#include <cstddef>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>

#include <sameside/measures.hpp>
#include <sameside/points.hpp>

class Svg {
 public:
  explicit Svg(const sameside::Bounds2<double>& view)
      : view_(view),
        scale_(size / std::max(view.high[0] - view.low[0], view.high[1] - view.low[1])) {
    body_.precision(1);
    body_ << std::fixed;
  }

  /// Adds to the path that the next `fill` or `stroke` draws.
  template <class T>
  Svg& path(const sameside::Points2<T>& points) {
    if (!in_path_) body_ << "<path d='";
    in_path_ = true;
    for (std::size_t i = 0; i < points.size(); ++i) {
      body_ << (i == 0 ? 'M' : ' ') << left(points.x[i]) << ',' << top(points.y[i]);
    }
    return *this;
  }
  void fill(const std::string& colour) { end_path("fill-rule='evenodd' fill='" + colour + "'"); }
  void stroke(const std::string& colour) { end_path("fill='none' stroke='" + colour + "'"); }

  void line(double x0, double y0, double x1, double y1, const std::string& colour) {
    const double x[] = {x0, x1}, y[] = {y0, y1};
    path(sameside::points(x, y)).stroke(colour);
  }
  void circle(double x, double y, double radius, const char* fill, const char* stroke = "none") {
    body_ << "<circle cx='" << left(x) << "' cy='" << top(y) << "' r='" << radius * scale_
          << "' fill='" << fill << "' stroke='" << stroke << "'/>\n";
  }
  /// One more line under the picture. The text is UTF-8 without control characters.
  void caption(std::string_view text, const char* colour = "black") {
    captions_ += "<text x='10' y='" + std::to_string(top(view_.low[1]) + 22 * ++caption_count_) +
                 "' fill='" + colour + "'>" + escaped(text) + "</text>\n";
  }

  void save(const std::string& file_name) const {
    const double height = top(view_.low[1]);
    std::ofstream file(file_name);
    file
        << "<svg xmlns='http://www.w3.org/2000/svg' font-family='sans-serif' font-size='16' width='"
        << size << "' height='" << height + 22 * caption_count_ + 12
        << "'>\n<rect width='100%' height='100%' fill='white'/>\n<svg width='"
        << left(view_.high[0]) << "' height='" << height << "'>\n"
        << body_.str() << "</svg>\n"
        << captions_ << "</svg>\n";
    file.close();
    if (!file) throw std::runtime_error("cannot write " + file_name);
  }

 private:
  static constexpr double size = 1000;

  static std::string escaped(std::string_view text) {
    std::string safe;
    for (const char c : text) {
      safe += c == '<' || c == '>' || c == '&' ? "&#" + std::to_string(c) + ";" : std::string{c};
    }
    return safe;
  }

  void end_path(const std::string& style) {
    if (in_path_) body_ << "' " << style << "/>\n";
    in_path_ = false;
  }
  [[nodiscard]] double left(double x) const { return (x - view_.low[0]) * scale_; }
  [[nodiscard]] double top(double y) const { return (view_.high[1] - y) * scale_; }

  sameside::Bounds2<double> view_;
  double scale_;
  std::ostringstream body_;
  bool in_path_ = false;
  std::string captions_;
  int caption_count_ = 0;
};
