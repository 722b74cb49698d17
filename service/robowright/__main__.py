from robowright.cli import main

main()
