from anamna.cli import main

main()
