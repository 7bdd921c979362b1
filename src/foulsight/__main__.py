from foulsight.cli import main

main()
