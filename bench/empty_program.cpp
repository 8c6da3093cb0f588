// The baseline for start-up time.
int main() {}
