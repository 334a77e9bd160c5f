#include <faro/cycle_count.h>
#include <faro/perfect_shuffle.h>

#include <iostream>
#include <string>

int main()
try {
    std::string list = "1234abcd";
    faro::perfectShuffle(list);
    std::cout << list << ' ' << faro::cycleCount(52, faro::parseRoutine("in")) << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
