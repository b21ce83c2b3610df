#include "model/project/file_names.h"

#include <QString>

namespace befall {

bool isDeviceName(const std::string& name) {
    const std::string stem = name.substr(0, name.find('.'));
    if (stem.size() != 3 && stem.size() != 4) return false;
    const std::string word = withoutCase(stem.substr(0, 3));
    if (stem.size() == 3) return word == "aux" || word == "con" || word == "nul" || word == "prn";
    return (word == "com" || word == "lpt") && stem[3] >= '0' && stem[3] <= '9';
}

std::string safeFileName(const std::string& name) {
    return isDeviceName(name) ? std::string(name).insert(std::min(name.find('.'), name.size()), "-") : name;
}

std::string fileFor(const std::string& folder, const std::string& id) {
    return folder + '/' + safeFileName(id) + ".json";
}

std::string fileNameOf(const std::string& path) { return path.substr(path.rfind('/') + 1); }

std::string stemOf(const std::string& path) {
    std::string stem = fileNameOf(path);
    stem.resize(std::min(stem.rfind('.'), stem.size()));
    if (stem.ends_with('-') && isDeviceName(stem.substr(0, stem.size() - 1))) stem.pop_back();
    return stem;
}

std::string groupOf(const std::string& path) {
    const std::size_t first = path.find('/');
    const std::size_t last = path.rfind('/');
    return first == last ? "" : path.substr(first + 1, last - first - 1);
}

std::string withoutCase(const std::string& path) {
    return QString::fromStdString(path).normalized(QString::NormalizationForm_C).toCaseFolded().toStdString();
}

} // namespace befall
