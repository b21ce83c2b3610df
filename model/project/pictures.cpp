#include "model/project/pictures.h"

#include "model/project/file_names.h"

#include <QByteArray>
#include <map>

namespace befall {

std::string pictureTypeOf(const std::string& path) {
    static const std::map<std::string, std::string> types = {{"svg", "svg+xml"}, {"png", "png"}, {"jpg", "jpeg"},
                                                             {"jpeg", "jpeg"},   {"gif", "gif"}, {"webp", "webp"},
                                                             {"avif", "avif"},   {"bmp", "bmp"}};
    const auto type = types.find(withoutCase(path.substr(path.rfind('.') + 1)));
    return type == types.end() ? "" : "image/" + type->second;
}

std::string dataUrlOf(const std::string& path, const std::string& bytes) {
    return "data:" + pictureTypeOf(path) + ";base64," + QByteArray::fromStdString(bytes).toBase64().toStdString();
}

} // namespace befall
